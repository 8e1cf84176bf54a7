export * from "@sessionkeep/openclaw";
