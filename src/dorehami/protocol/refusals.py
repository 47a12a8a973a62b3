"""Why a table, or the server around it, says no. The rules have reasons of their own."""

from collections.abc import Mapping

from dorehami.protocol import limits

REFUSALS: Mapping[str, str] = {
    "bad_message": "The message is malformed.",
    "bad_version": "This server does not speak that version of the protocol.",
    "no_such_table": "There is no table with that code.",
    "no_such_game": "There is no finished game at that link.",
    "damaged_table": "What is stored of this table cannot be read.",
    "too_large": "That is larger than this server takes.",
    "too_fast": "Too many requests; wait a moment.",
    "server_full": "The server is full; try again in a while.",
    "too_many_sockets": "Too many pages are open from this address.",
    "unavailable": "The server cannot answer now; try again in a moment.",
    "server_fault": "The server failed at that. Its log says where.",
    "not_found": "There is nothing at that address.",
    "wrong_method": "That address does not take this method.",
    "needs_websocket": "This address is for a WebSocket. A proxy on the way may have dropped the Upgrade header.",
    "no_client": "The web client is not built, so there is no page to play on. In a checkout, run `make run`.",
    "bad_notes": "The notes are malformed.",
    "wrong_origin": "This page may not use this server.",
    "not_saved": "The server could not save that, so it was not done. Try again.",
    "table_full": "The table has no room for more.",
    "table_locked": "The host has locked the table.",
    "too_many_tabs": "This seat is open in too many tabs.",
    "bad_ticket": "That code for moving a seat is used up or too old.",
    "already_seated": "This browser already has a seat at the table.",
    "needs_token": "Joining needs a token in the hello.",
    "not_joined": "Join the table first.",
    "not_host": "Only the host may do that.",
    "not_seated": "You have no seat in this game.",
    "no_such_member": "There is no such player at the table.",
    "still_here": "That player is still connected.",
    "name_too_long": f"A name has at most {limits.NAME_LENGTH} characters.",
    "name_taken": "Someone at the table has that name.",
    "chat_too_long": f"A message has at most {limits.CHAT_LENGTH} characters.",
    "empty_text": "There is nothing to send.",
    "no_free_seat": "Every seat is taken.",
    "bad_options": "The game cannot be set up that way.",
    "needs_own_phone": "In this game each player needs a phone of their own.",
    "game_running": "A game is being played.",
    "no_game": "No game is being played.",
    "paused": "The game is paused.",
    "too_late": "That question has passed.",
    "slow_link": "Your link held that up too long, so it was not done. It has cost you nothing.",
    "raced_for_you": "Your link was slow, so a bot has raced for you.",
    "false_start": "You tapped too early, and must wait a second.",
    "not_allowed_here": "The host has turned that off.",
    "no_hint": "There is nothing to suggest right now.",
    "still_in": "Someone is still in the game.",
    "no_such_family": "There is no family at that link. Its keeper may have changed the link.",
    "damaged_family": "What is stored of this family cannot be read.",
    "not_in_family": "Only a member of the family may do that.",
    "not_keeper": "Only the family's keeper may do that.",
    "no_such_relative": "The family has no such member.",
    "already_in_family": "This phone already belongs to a member of the family.",
    "relative_has_name": "Someone in the family has that name.",
    "needs_name": "Type a name first.",
    "family_full": "The family has no room for more members.",
    "has_family": "This table already belongs to a family.",
    "phone_too_new": "This phone came in on another member's word. It can do that after a day.",
    "keeper_needs_phone": "The keeper must be a member who has a phone.",
    "too_many_claims": "Too many phones are waiting to be let in. Ask a member to answer them.",
    "too_many_tables": "The family has too many games going. Finish one first.",
    "bad_voucher": "The family's word for that seat is wrong or too old. Open the table from the family's page.",
    "bad_family_file": "That is not a family's file, or it is damaged.",
    "newer_family_file": "That file is from a newer Dorehami. Update this one first.",
    "not_over_days": "This game cannot be played over days.",
    "bad_orders": "Those are not standing orders for this game.",
    "no_such_side": "That side table is no longer there.",
    "one_table_will_do": "Everyone fits at one table.",
    "players_do_not_guess": "Only those who watch may guess.",
    "bad_guess": "That cannot be the answer.",
}


class Refusal(Exception):
    """A request that is refused, having changed nothing. `detail` may add a cause, and never a secret."""

    def __init__(self, reason: str, detail: str = "") -> None:
        super().__init__(reason, detail)
        self.reason = reason
        self.message = f"{REFUSALS[reason]} {detail}".strip()

    def __str__(self) -> str:
        return self.message
