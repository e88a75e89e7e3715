"""Currencies: every code of ISO 4217 (its list of 2026-01-01), and the usual signs and words.

A currency is kept as text, in the one spelling that amounts are then shown with.
"""

import re
import unicodedata

CODES = frozenset(
    """
    AED AFN ALL AMD AOA ARS AUD AWG AZN BAM BBD BDT BHD BIF BMD BND BOB BOV BRL BSD BTN BWP BYN
    BZD CAD CDF CHE CHF CHW CLF CLP CNY COP COU CRC CUP CVE CZK DJF DKK DOP DZD EGP ERN ETB EUR
    FJD FKP GBP GEL GHS GIP GMD GNF GTQ GYD HKD HNL HTG HUF IDR ILS INR IQD IRR ISK JMD JOD JPY
    KES KGS KHR KMF KPW KRW KWD KYD KZT LAK LBP LKR LRD LSL LYD MAD MDL MGA MKD MMK MNT MOP MRU
    MUR MVR MWK MXN MXV MYR MZN NAD NGN NIO NOK NPR NZD OMR PAB PEN PGK PHP PKR PLN PYG QAR RON
    RSD RUB RWF SAR SBD SCR SDG SEK SGD SHP SLE SOS SRD SSP STN SVC SYP SZL THB TJS TMT TND TOP
    TRY TTD TWD TZS UAH UGX USD USN UYI UYU UYW UZS VED VES VND VUV WST XAD XAF XAG XAU XBA XBB
    XBC XBD XCD XCG XDR XOF XPD XPF XPT XSU XTS XUA XXX YER ZAR ZMW ZWG
    ANG BGN CUC HRK SLL ZWL
    """.split()  # noqa: SIM905 (a list would take a line for each). The last row is lately withdrawn.
)
_WITHOUT_CENTS = "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF"
_WITH_THOUSANDTHS = "BHD CLF IQD JOD KWD LYD OMR TND UYW"

# The code that a sign stands for when it is alone.
_CODE_OF = {
    **{"$": "USD", "€": "EUR", "£": "GBP", "¥": "JPY", "₩": "KRW", "₫": "VND", "₲": "PYG"},
    **{"₹": "INR", "₽": "RUB", "₺": "TRY", "₴": "UAH", "₪": "ILS", "₱": "PHP", "₦": "NGN"},
    **{"฿": "THB", "৳": "BDT", "₸": "KZT", "₮": "MNT", "₭": "LAK", "₾": "GEL", "₼": "AZN"},
    **{"₵": "GHS", "₡": "CRC", "֏": "AMD", "៛": "KHR", "؋": "AFN"},
    **{"zł": "PLN", "Kč": "CZK", "Ft": "HUF", "Rp": "IDR", "RM": "MYR"},
    **{"R$": "BRL", "C$": "CAD", "A$": "AUD", "S$": "SGD"},
    **{"HK$": "HKD", "NZ$": "NZD", "MX$": "MXN", "NT$": "TWD"},
}
# Signs that several currencies share, so that a code beside one says which is meant.
_SHARED = {
    "$": "ARS AUD BBD BMD BND BRL BSD BZD CAD CLP COP CUC CUP CVE DOP FJD GYD HKD JMD KYD LRD MOP "
    "MXN NAD NIO NZD SBD SGD SRD TOP TTD TWD UYU WST XCD ZWG ZWL",
    "£": "EGP FKP GIP LBP SDG SHP SSP SYP",
    "¥": "CNY",
    "₩": "KPW",
    "kr": "DKK ISK NOK SEK",
    "Rs": "INR LKR MUR NPR PKR SCR",
}
_SPELLINGS = {
    **{currency.lower(): currency for currency in (*CODES, *_CODE_OF, *_SHARED)},
    **dict.fromkeys(["usd", "us$", "dollar", "dollars", "buck", "bucks"], "$"),
    **dict.fromkeys(["eur", "euro", "euros"], "€"),
    **dict.fromkeys(["gbp", "pound", "pounds", "quid"], "£"),
    **dict.fromkeys(["jpy", "yen", "円"], "¥"),
    **dict.fromkeys(["won", "원"], "₩"),
    **dict.fromkeys(["dong", "đồng", "đ", "vnđ"], "₫"),
    **dict.fromkeys(["yuan", "rmb", "cn¥", "元", "块", "块钱"], "CNY"),
    **dict.fromkeys(["rupee", "rupees"], "Rs"),
    **{"ca$": "C$", "au$": "A$"},
}


def read_currency(text: str) -> str | None:
    """The one currency that this lower-case text names, perhaps twice, as "$ mxn" does."""
    if text in _SPELLINGS:
        return _SPELLINGS[text]
    words = [
        part
        for word in text.split()
        for part in ([word] if word in _SPELLINGS else re.findall(r"\w+|\W", word))
    ]
    named = [_SPELLINGS.get(word, word) for word in words if word in _SPELLINGS or _is_sign(word)]
    if len(named) != len(words) or len(named) not in (1, 2):
        return None
    if is_same(named[0], named[-1]):
        return named[0]
    for sign, currency in (named, named[::-1]):
        # "usd" is kept as $ too, but it is no sign that others share.
        if sign.lower() in words and _code(currency) in _SHARED.get(sign, "").split():
            return currency
    return None


def is_same(currency: str, other: str) -> bool:
    return _code(currency) == _code(other)


def has_cents(currency: str) -> bool:
    return _code(currency) not in _WITHOUT_CENTS.split()


def has_thousandths(currency: str) -> bool:
    return _code(currency) in _WITH_THOUSANDTHS.split()


def _code(currency: str) -> str:
    return _CODE_OF.get(currency, currency)


def _is_sign(word: str) -> bool:
    return len(word) == 1 and unicodedata.category(word) == "Sc" and word != "¢"
