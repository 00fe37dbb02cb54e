model: stevens
duration: 15 s
ground: ignore
initial:
  alpha: 2.1215 deg
  pow: 9
  vt: 700 ft/s
  phi: 180 deg
  theta: -60 deg
  alt: 2000 ft
autopilot:
  type: gcas
  start: roll
seed: 0
run: 6
version: 1
