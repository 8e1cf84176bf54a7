export * from "@sessionkeep/integrations/grammy";
