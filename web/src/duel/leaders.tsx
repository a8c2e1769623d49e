// The highest ratings on this server.

import type { Leaderboard } from "../generated/lobby";
import { Connecting } from "../room/frame";
import { Name, Notice, Problem } from "../ui/parts";
import { Rank } from "../ui/podium";
import { type LobbyProps, useAnswer } from "./lobby";

export function Leaders({ link }: LobbyProps) {
  const [board] = useAnswer<Leaderboard>(link, "duel:leaderboard");
  if (!board) return <Connecting />;
  if (!board.ok) return <Problem>{board.message}</Problem>;
  if (board.leaders.length === 0) {
    return (
      <Notice icon="trophy" title="Be the first">
        <p>Play a match from “Find an opponent” to get on the leaderboard.</p>
      </Notice>
    );
  }
  return (
    <div class="stack duel-column">
      {board.me && (
        <p class="position">
          <span>
            You are <b class="display">#{board.me.rank}</b>
          </span>
          Rating {board.me.rating}
        </p>
      )}
      <table class="table">
        <thead>
          <tr>
            <th scope="col">#</th>
            <th scope="col" class="wide">
              Player
            </th>
            <th scope="col">Won</th>
            <th scope="col">Rating</th>
          </tr>
        </thead>
        <tbody>
          {board.leaders.map(({ rank, name, wins, games, rating, isMe }, index) => (
            <tr key={index + 1} aria-current={isMe}>
              <td>
                <Rank rank={rank} medal />
              </td>
              <th scope="row" class="wide">
                <Name>{name}</Name>
              </th>
              <td>
                {wins}/{games}
              </td>
              <td class="score display">{rating}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <small>Only matches from “Find an opponent” count here.</small>
    </div>
  );
}
