"""Looking into sessions: reports, the live viewer, exports, timelines, replays, forks, and playing by hand."""
