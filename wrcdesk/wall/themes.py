"""The colour of each ink."""

THEMES = {
    "dark": {
        "ground": "#08141c",
        "card": "#132630",
        "band": "#1b3340",
        "tint": "#124a48",
        "line": "#4f7585",
        "text": "#ffffff",
        "muted": "#adc2cc",
        "accent": "#4fe3cf",
        "on_accent": "#08141c",
        "gold": "#f5c451",
        "alert": "#ff9485",
    },
    "light": {
        "ground": "#e9eff1",
        "card": "#ffffff",
        "band": "#d8e4e8",
        "tint": "#c9efe8",
        "line": "#8ba1ab",
        "text": "#0b1a22",
        "muted": "#41545e",
        "accent": "#08615a",
        "on_accent": "#ffffff",
        "gold": "#7d5200",
        "alert": "#a81e12",
    },
}
