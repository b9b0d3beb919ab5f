"""Private. The protocol of ``docs/protocol.md`` as pure logic: bytes and time in, bytes out."""
