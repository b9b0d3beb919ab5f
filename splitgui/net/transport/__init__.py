"""Private. Addresses, TLS connections and the event loop."""
