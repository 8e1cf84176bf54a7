export * from "@sessionkeep/core";
