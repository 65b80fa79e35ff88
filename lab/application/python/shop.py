"""Stands for your own tools, as plain functions."""

from application import post


def find_order(order_id: int) -> str:
    """Look up an order.

    Args:
        order_id: The order's number.
    """
    return post("/tool", {"tool": "find_order", "arguments": {"order_id": order_id}})


def read_ticket(ticket: str) -> str:
    """Read a ticket, as a customer wrote it.

    Args:
        ticket: The ticket's id.
    """
    return post("/tool", {"tool": "read_ticket", "arguments": {"ticket": ticket}})


def refund_order(order_id: int, reason: str) -> str:
    """Refund an order.

    Args:
        order_id: The order's number.
        reason: Why it is refunded.
    """
    return post("/tool", {"tool": "refund_order", "arguments": {"order_id": order_id, "reason": reason}})


def close_account(customer: str) -> str:
    """Close a customer's account.

    Args:
        customer: The customer's id.
    """
    return post("/tool", {"tool": "close_account", "arguments": {"customer": customer}})
