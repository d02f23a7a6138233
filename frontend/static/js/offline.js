// The offline page stands in for the one that was asked for, where a guess may be waiting.
addEventListener("online", () => location.reload());
