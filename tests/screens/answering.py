"""The controls that a pupil presses to give a mission's solution."""

from galeon_edu.engine.dice import read_code
from galeon_edu.missions.tiles import read_tiles


def answer_keys(mission, say):
    given, solution = mission.kind.input(say), mission.solution
    keys = ["clear"] if mission.starter else []
    match given.name:
        case "choice":
            return [f"option-{solution}"]
        case "dice":
            left = list(given.roll or ())
            for die in read_code(solution):
                twin = left.count(die) if given.roll else 1  # the roll's last free die of that face
                keys.append(f"die-{die}" + f"-{twin}" * (twin > 1))
                left = left[: left.index(die)] + left[left.index(die) + 1 :] if given.roll else left
        case "tiles":
            runs, lone = 0, False
            for times, dice in read_tiles(solution):
                runs, lone = runs + (times > 1 or not lone), times == 1
                laid = [f"die-{die}" for die in dice]
                keys += laid if lone else ["repeat", *laid, *[f"plus-{runs}"] * (times - 2), "repeat"]
        case "pose" | "path":
            cell, *heading = solution.rpartition(", ")[2].split()
            ship = mission.kind.scene.ship
            keys += [f"cell-{cell}"] * (cell != ship.cell) + [f"bow-{way}" for way in heading if way != ship.heading]
        case "trade":
            keys += [f"deal-{deal}" for deal in solution.split(", ")]
    return [*keys, "sail"]
