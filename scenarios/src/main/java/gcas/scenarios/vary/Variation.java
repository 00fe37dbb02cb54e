package gcas.scenarios.vary;

import gcas.scenarios.settings.Setting;

/** One entry under {@code vary}. */
public record Variation(Setting setting, Distribution distribution) {}
