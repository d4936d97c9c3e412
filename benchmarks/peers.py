"""What occusim is timed beside: servers whose one tool does nothing.

python benchmarks/peers.py (fastmcp | sdk) [PORT]
"""

import sys


async def nothing() -> str:
    """Do nothing."""
    return "ok"


def fastmcp():
    from fastmcp import FastMCP

    server = FastMCP("peer")
    server.tool(nothing)
    return server


def sdk():
    from mcp.server import MCPServer

    server = MCPServer("peer", log_level="ERROR")
    server.tool()(nothing)
    return server


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["sdk"]:
            sdk().run()
        case [name, port]:
            import uvicorn

            app = fastmcp().http_app() if name == "fastmcp" else sdk().streamable_http_app()
            # As their own packages install them. uvicorn would otherwise pick up the libraries that occusim brings.
            uvicorn.run(app, host="127.0.0.1", port=int(port), log_level="error", http="h11", loop="asyncio")
