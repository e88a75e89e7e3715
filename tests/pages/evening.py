"""A messy evening with real dice, on the host's phone. A party and the pocket edition both play it.

It begins with game 1 just dealt to Ann, Bob and Cy.
"""

from playwright.sync_api import expect

from tests.pages.screens import PICTURES, button, check_access
from tests.pages.steps import afresh, sheet


class Evening:
    def __init__(self, page, settings, room):
        self.page, self.panel = page, page.get_by_role("dialog")
        self.settings, self.room = settings, room  # as this edition names them

    def press(self, *labels):
        for label in labels:
            afresh(self.page)
            button(self.page, label).last.click()

    def shows(self, text, picture=None):
        expect(self.page.get_by_text(text).last).to_be_visible()
        if picture and PICTURES:
            self.page.screenshot(path=f"{PICTURES}/{self.settings}-{picture}.png")

    def set_stake(self, stake, ante):
        sheet(self.page, self.settings, self.room).get_by_text("For adults").click()
        adults = self.panel.get_by_role("switch", name="Everyone here is an adult")
        if not adults.is_checked():
            adults.click()
        self.panel.get_by_label("One chip is worth").fill(stake)
        self.shows("changes apply to this game")
        self.press("Set the stake")
        expect(self.panel).to_contain_text(f"each pays {ante} a game")

    def play(self):
        self.change_the_game_that_was_dealt()
        self.undo_and_change_the_stake()
        self.tap_the_wrong_name()
        self.lose_a_player_in_mid_game()
        self.mend_game_2_while_settling_up()

    def change_the_game_that_was_dealt(self):
        self.set_stake("$1", ante="$3")
        self.press("Players")
        self.panel.get_by_label("Add a player").fill("Dee")
        self.press("Add")
        expect(button(self.panel, "Change Dee")).to_be_visible()
        self.shows("This game has already begun", "1-players")
        self.press("Rules")
        self.panel.get_by_label("Who starts this game").select_option(label="Cy")
        self.press("Close")
        self.shows("Cy goes first · Adults only: each pays $3 a game", "1-dealt")
        self.press("Who won?", "Dee won", "Close")
        self.shows("12 chips, worth $12", "1-won")

    def undo_and_change_the_stake(self):
        self.press("Undo")
        self.shows("Cy goes first")
        self.set_stake("$2", ante="$6")
        self.press("Close", "Who won?", "Dee won", "Close")
        self.shows("12 chips, worth $24")

    def tap_the_wrong_name(self):
        self.press("Who won?")
        self.shows("Dee won game 1.", "3-reopened")
        expect(button(self.panel, "Ann won")).to_be_hidden()  # it could mean either game
        self.press("Enter game 2", "Nobody won")
        self.shows("12 chips carried over", "3-nobody")
        self.press("Ann won")
        self.shows("Ann won game 2.", "3-corrected")
        check_access(self.page)
        self.press("Close")

    def lose_a_player_in_mid_game(self):
        self.press("Next game", "Center", "Dot", "Dot", "Done")
        self.shows("What did Bob roll?")
        sheet(self.page, self.settings)
        self.shows("Changes count from the next game.")
        self.press("Change Bob", "Remove from the table")
        self.shows("Somebody else throws for the seat", "5-remove")
        self.press("Yes, remove")
        self.shows("Left the table")
        self.press("Close", "Dot", "Dot", "Dot", "Done")
        self.shows("What did Cy roll?", "5-played-on")
        for label in ("Undo", "Correct"):
            expect(button(self.page, label)).to_be_visible()
        self.press("Who won?", "Dee won", "Close", "End the night", "Yes, end the night")

    def mend_game_2_while_settling_up(self):
        self.shows("Settle up")
        self.press("Games", "Amend game 2")
        self.page.get_by_role("combobox", name="Who won?").select_option(label="Cy won")
        self.shows("everyone can see", "4-amend")
        self.press("Save")
        self.shows("Before that: Ann won", "4-amended")
        self.press("Close")
        # Dee is up $30 and Cy $6, and the others are down $18 each.
        tick = self.page.get_by_role("checkbox", name="has paid Dee $18")
        tick.dblclick()
        expect(tick).to_be_checked()
        amended = "The host amended game 2." if self.settings == "Host" else "Game 2 was amended."
        self.shows(amended, "4-paid")
        check_access(self.page)
