"""The built-in wrist against measured poses and published figures."""

from study import FITTED, SEEN, Parts, Study, beside, read, table

#: The published or assumed shares of the scaphoid, the lunate and the triquetrum that the fit aimed for, %.
AIMS = {"flexion": "70, 46, 58", "extension": "84, 60, 60", "radial": "26, 24, 24", "ulnar": "50, 57, 57"}


def poses(study: Study) -> str:
    # Only the errors before this fit are used, so it is the least there is.
    study.run(
        "calibrate wrist --fit ulna.placement.x --folds 0 -o wrist --data", study.data / "wrist-ucdavis/poses.csv"
    )
    trials, rows = read(study.folder / "wrist/trials.csv"), []
    for volunteer, error in [(1, "position"), (1, "orientation"), (2, "orientation")]:
        own = trials[(trials.model == "before") & trials.pose.str.startswith(f"volunteer {volunteer}")]
        cells = map(beside, own[f"{error}_error"], own[f"rigid_{error}_error"])
        name = f"Volunteer {volunteer}, {'mm' if error == 'position' else '°'}"
        rows.append([name, FITTED if volunteer == 1 else SEEN, *cells])
    return table(["", "Data", "As scanned", "Radial", "Ulnar"], rows)


def compare(study: Study) -> Parts:
    shares, arms = study.run("protocol wrist range-of-motion --tension 5 -o result.csv").split("\n\n")
    lines = [line.split("deg ")[1].split() for line in shares.splitlines()[2:]]
    rows = [[motion.capitalize(), ", ".join(own[:3]), AIMS[motion]] for motion, *own in lines]
    return {
        "wrist_poses": poses(study),
        "shares": table(["", "Scaphoid, lunate, triquetrum, %", "Aim"], rows),
        "arms": arms.strip(),
        "surgery": study.run("protocol wrist surgery -o result.csv").strip(),
    }
