package gcas.campaigns.falsify;

import gcas.campaigns.Result;

/**
 * One flight of a search.
 *
 * @param number its place in the search, from 1
 * @param alone whether it was flown the accurate way, and not in lanes
 */
record Simulation(long number, Result result, boolean alone) {}
