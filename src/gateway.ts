export * from "@sessionkeep/gateway";
