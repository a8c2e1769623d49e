// The highest ratings on this server.

import { WideTable } from "../games/duel/scroll";
import { words as matchWords } from "../games/duel/words/match";
import { Connecting } from "../room/entry-page";
import { Name, Notice, Problem, TableHead } from "../ui/basics";
import { Rank } from "../ui/podium";
import { type LobbyProps, useLobbyQuery } from "./lobby";
import { words } from "./words/lobby";

export function DuelLeaderboard({ link, profile }: LobbyProps) {
  const [board] = useLobbyQuery(link, "duel:leaderboard", {}, profile.gamesPlayed);
  if (!board) return <Connecting />;
  if (!board.ok) return <Problem>{board.message}</Problem>;
  if (board.leaders.length === 0) {
    return (
      <Notice icon="trophy" title={words.beFirst}>
        <p>{words.howToRank}</p>
      </Notice>
    );
  }
  return (
    <div class="stack duel-column">
      {board.me && (
        <p class="position">
          <span>{words.youAre(<b class="display">{matchWords.rank(board.me.rank)}</b>)}</span>
          {words.yourRating(board.me.rating)}
        </p>
      )}
      <WideTable label={words.tabs.leaders}>
        <table class="table">
          <TableHead wide={1} columns={["#", matchWords.columns.player, matchWords.columns.won, words.rating]} />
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
      </WideTable>
      <small>{words.onlyRated}</small>
    </div>
  );
}
