# A pilot rolls into a turn and stops flying, and the turn becomes a spiral into the sea.
# spiral.acmi is this flight, from `gcas run spiral.yaml --export acmi`, with five frames a second.
name: spiral
duration: 60 s
monitor: false
initial: {vt: 480 ft/s, alpha: 2.8 deg, theta: 2.8 deg, alt: 5000 ft, pow: 12}
autopilot:
  type: script
  rows:
    - {at: 3 s, ps: 30 deg/s}
    - {at: 5 s, ps: 0 deg/s, nz: 1}
    - {at: 10 s, ps: 3 deg/s, nz: 0.4}
