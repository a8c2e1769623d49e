-- Whether the room's next game is connected to the same sheet.
ALTER TABLE sheets ADD COLUMN follows BOOLEAN NOT NULL DEFAULT FALSE;

-- Whether a script has accepted the secret. From then on it is sent to no other address.
ALTER TABLE sheets ADD COLUMN proven BOOLEAN NOT NULL DEFAULT FALSE;
UPDATE sheets SET proven = TRUE WHERE sent_at IS NOT NULL;

-- The number of the game's tabs, which saves the script a search. The first release's script does not give it.
ALTER TABLE sheets ADD COLUMN tabs BIGINT;

-- The game_key of the later game that has taken over this one's tabs, or '' if that game has left them again.
ALTER TABLE sheets ADD COLUMN continued_in TEXT;
