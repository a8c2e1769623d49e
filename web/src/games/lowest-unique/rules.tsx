// Bits of the rules that phones and the projector both explain.

import type { RoundView } from "../../generated/lowest-unique";
import { Icon } from "../../ui/icon";
import { count } from "../../ui/parts";

export function Points({ round }: { round: RoundView }) {
  const last = round.points.length;
  return (
    <table class="lun-points">
      <caption>Lower numbers are worth more</caption>
      <tbody>
        <tr>
          <th scope="row">Win with</th>
          {round.points.map((_, index) => (
            <td key={index + 1}>
              {index + 1}
              {index + 1 === last && round.rules.maxNumber > last && "+"}
            </td>
          ))}
        </tr>
        <tr>
          <th scope="row">Points</th>
          {round.points.map((points, index) => (
            <td key={index + 1}>{points}</td>
          ))}
        </tr>
      </tbody>
    </table>
  );
}

export function VoidNote({ round: { afterVoid } }: { round: RoundView }) {
  return afterVoid ? (
    <p class="tip">
      <Icon name="warn" />
      Round {afterVoid.round} was void: it had {count(afterVoid.picks, "pick")} and needed {afterVoid.needed}.
    </p>
  ) : null;
}
