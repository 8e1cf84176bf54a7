export * from "@sessionkeep/gateway/client";
