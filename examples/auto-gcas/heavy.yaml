# The dives of "unaware", slower, in an aircraft of up to twice the weight that the Auto-GCAS was told of.
duration: 40 s
initial: {alpha: 2.1215 deg, pow: 9}
autopilot: {type: auto-gcas, buffer: 200 ft}
vary:
  aircraft.weight: {uniform: [25000 lb, 42000 lb]}
  initial.vt: {uniform: [300 ft/s, 600 ft/s]}
  initial.phi: {uniform: [-180 deg, 180 deg]}
  initial.theta: {uniform: [-75 deg, -10 deg]}
  initial.alt: {uniform: [4000 ft, 7000 ft]}
require:
  - always(agl > 0)
