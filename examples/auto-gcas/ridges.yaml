# Level flight toward ridges that are too steep to outclimb, from near and far.
duration: 80 s
terrain: {type: ridge, height: 6000 ft, width: 20000 ft, distance: 25000 ft}
initial: {trim: {vt: 400 ft/s, alt: 500 ft}}
autopilot: {type: auto-gcas}
vary:
  initial.trim.vt: {uniform: [300 ft/s, 800 ft/s]}
  initial.psi: {uniform: [-45 deg, 45 deg]}
  terrain.height: {uniform: [3000 ft, 13000 ft]}
  terrain.distance: {uniform: [10000 ft, 25000 ft]}
require:
  - always(agl > 0)
