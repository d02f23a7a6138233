export const AXES = ["X", "Y", "Z", "W", "V"];
