# Level flight toward a ridge that is too steep to outclimb. The Auto-GCAS turns away from it.
duration: 40 s
terrain: {type: ridge, height: 7000 ft, width: 20000 ft, distance: 20000 ft}
initial: {trim: level, vt: 540 ft/s, alt: 500 ft, psi: 10 deg}
autopilot: {type: auto-gcas}
require:
  - always(agl > 0)
