"""The screens about the people who play here: their profiles and their progress."""
