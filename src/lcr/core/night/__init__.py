"""Games, and the nights that they make up: who starts, who won and who pays."""
