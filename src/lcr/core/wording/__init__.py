"""What the product says, as whole sentences that can be translated."""
