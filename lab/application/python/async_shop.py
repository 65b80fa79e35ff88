"""Stands for your own tools, as coroutines, which can be cancelled."""

from application import post_async


async def find_order(order_id: int) -> str:
    """Look up an order.

    Args:
        order_id: The order's number.
    """
    return await post_async("/tool", {"tool": "find_order", "arguments": {"order_id": order_id}})


async def read_ticket(ticket: str) -> str:
    """Read a ticket, as a customer wrote it.

    Args:
        ticket: The ticket's id.
    """
    return await post_async("/tool", {"tool": "read_ticket", "arguments": {"ticket": ticket}})


async def refund_order(order_id: int, reason: str) -> str:
    """Refund an order.

    Args:
        order_id: The order's number.
        reason: Why it is refunded.
    """
    return await post_async("/tool", {"tool": "refund_order", "arguments": {"order_id": order_id, "reason": reason}})


async def close_account(customer: str) -> str:
    """Close a customer's account.

    Args:
        customer: The customer's id.
    """
    return await post_async("/tool", {"tool": "close_account", "arguments": {"customer": customer}})
