"""A table's own certificate. Guests know a table by its fingerprint, as no authority vouches for it."""

import datetime
import hashlib
import ssl
from pathlib import Path


def new_identity() -> bytes:
    """A private key and its self-signed certificate, as PEM."""
    from cryptography import x509
    from cryptography.hazmat.primitives import hashes, serialization
    from cryptography.hazmat.primitives.asymmetric import ec

    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "splitgui table")])
    certificate = x509.CertificateBuilder(
        issuer_name=name,
        subject_name=name,
        public_key=key.public_key(),
        serial_number=x509.random_serial_number(),
        not_valid_before=datetime.datetime(2000, 1, 1),
        not_valid_after=datetime.datetime(9999, 12, 31),
    ).sign(key, hashes.SHA256())
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return secret + certificate.public_bytes(pem)


def fingerprint(certificate_der: bytes) -> str:
    return hashlib.sha256(certificate_der).hexdigest()


def fingerprint_of_identity(pem: bytes) -> str:
    return fingerprint(ssl.PEM_cert_to_DER_cert(pem[pem.index(ssl.PEM_HEADER.encode()) :].decode()))


def server_context(identity_file: Path) -> ssl.SSLContext:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.num_tickets = 0
    context.load_cert_chain(identity_file)
    return context


def client_context() -> ssl.SSLContext:
    """TLS that accepts any certificate. The caller compares the fingerprint before sending a byte."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE
    return context
