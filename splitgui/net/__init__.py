"""Private. Playing on the local network: `protocol` is the logic, the rest moves its bytes."""
