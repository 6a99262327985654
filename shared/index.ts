// Other programs may rely on what is exported here, in every later release.
export { Problem } from './core/problem';
export { inspect, type Inspection } from './inspect';
