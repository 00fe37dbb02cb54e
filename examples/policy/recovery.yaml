# A neural network recovers from dives. train.py made it.
duration: 15 s
initial: {alpha: 2.1215 deg, pow: 9}
autopilot:
  type: onnx
  file: recovery.onnx
  inputs: [phi_rad, theta_rad, p_rad_s, alpha_rad, vt_ft_s]
  outputs: [nz_g, ps_rad_s]
vary:
  initial.alt: {uniform: [2500 ft, 5000 ft]}
  initial.vt: {uniform: [450 ft/s, 700 ft/s]}
  initial.phi: {uniform: [-150 deg, 150 deg]}
  initial.theta: {uniform: [-60 deg, -10 deg]}
require: always (agl > 100 ft)
