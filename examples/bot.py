"""Plays Lowest Unique Number. Usage: python bot.py URL ROOM [NAME]"""

import random
import sys
import time
from typing import Any

import socketio
from socketio import exceptions

Message = dict[str, Any]


class Bot:
    def __init__(self, url: str, room: str, name: str = "Bot") -> None:
        self.url, self.room, self.name = url, room, name
        self.token: str | None = None  # The device's identity, and so its seat
        self.pick: Message | None = None  # Kept until the server has answered it

    def run(self) -> None:
        # The client's own reconnection gives up when a server says goodbye, as one does to restart.
        while True:
            try:
                with socketio.SimpleClient(reconnection=False) as client:
                    client.connect(self.url, auth={"token": self.token})
                    self.play(client)
            except (exceptions.SocketIOError, ConnectionError) as error:
                print(f"Connecting again ({type(error).__name__})", file=sys.stderr)
                time.sleep(1)

    def play(self, client: socketio.SimpleClient) -> None:
        while True:
            try:
                event, data = client.receive(timeout=1)
            except exceptions.TimeoutError:
                continue
            if event == "session":
                self.token = data["token"]
                seat = send(client, "room:join", {"room": self.room, "name": self.name})
                if not seat["ok"]:
                    sys.exit(seat["message"])
                print(f"Joined as {seat['name']}")
            elif event == "room:left":
                if data["reason"] == "unavailable":
                    return
                sys.exit(f"Out of the room: {data['reason']}")
            elif event == "round:open":
                number = min(1 + int(random.expovariate(0.3)), data["maxNumber"])
                self.pick = {"round": data["round"], "number": number}
            elif event == "round:reveal":
                print(f"Round {data['round']}: {data['winnerName'] or 'nobody'} won")
            if self.pick:
                reply = send(client, "pick", self.pick)
                print(f"Round {self.pick['round']}:", reply.get("message", f"picked {self.pick['number']}"))
                self.pick = None


def send(client: socketio.SimpleClient, command: str, data: Message) -> Message:
    reply: Message = client.call(command, data, timeout=10)
    if reply.get("code") in ("unavailable", "rate_limited"):
        raise ConnectionError(reply["message"])  # Sending it again is safe.
    return reply


if __name__ == "__main__":
    if len(sys.argv) not in (3, 4):
        sys.exit(__doc__)
    Bot(*sys.argv[1:]).run()
