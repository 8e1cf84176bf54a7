export * from "@sessionkeep/integrations/discord";
