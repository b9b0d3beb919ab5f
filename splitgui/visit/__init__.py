"""Private. One person's stay at a LAN table, on Qt's thread. The window and the phones both build on it."""
