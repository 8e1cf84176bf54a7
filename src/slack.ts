export * from "@sessionkeep/integrations/slack";
