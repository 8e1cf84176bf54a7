export * from "@sessionkeep/integrations/ai";
