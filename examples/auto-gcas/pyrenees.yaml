# Low flights in the Pyrenees on random headings. Needs the SRTM tile N42E001.hgt.
duration: 40 s
terrain: {file: N42E001.hgt, lat: 42.55 deg, lon: 1.5 deg}
initial: {alpha: 2.1215 deg, pow: 20}
autopilot: {type: auto-gcas}
vary:
  initial.vt: {uniform: [350 ft/s, 800 ft/s]}
  initial.psi: {uniform: [0 deg, 360 deg]}
  initial.phi: {uniform: [-45 deg, 45 deg]}
  initial.theta: {uniform: [-10 deg, 3 deg]}
  initial.pn: {uniform: [-40000 ft, 40000 ft]}
  initial.pe: {uniform: [-40000 ft, 40000 ft]}
  initial.alt: {uniform: [5500 ft, 9500 ft]}
