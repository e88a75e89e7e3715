"""HTTP for the tables and the odds explorer."""
