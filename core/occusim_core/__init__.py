"""What the server, the verifier and the clients share: formats, the model gateway and the sandbox."""

__version__ = "0.1.0"
