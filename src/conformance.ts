export * from "@sessionkeep/conformance";
