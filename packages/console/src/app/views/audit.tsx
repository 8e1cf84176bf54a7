import type { Finding } from "@sessionkeep/runtime";
import { useQuery } from "@tanstack/preact-query";
import { useGateway } from "../data/gateway.js";
import { Card } from "../ui/page.js";
import { Loaded } from "../ui/states.js";

export function Audit() {
  const { client } = useGateway();
  const query = useQuery({ queryKey: ["audit"], queryFn: () => client.audit() });
  return (
    <Card title="Audit">
      <Loaded query={query}>
        {({ findings }) =>
          findings.length === 0 ? (
            <p class="muted">The audit found no risk in the config or the store.</p>
          ) : (
            <ul class="rows">{findings.map(findingRow)}</ul>
          )
        }
      </Loaded>
    </Card>
  );
}

const findingRow = ({ checkId, severity, title, detail, remediation }: Finding) => (
  <li key={`${checkId} ${title}`}>
    <div>
      <header>
        <span class="badge" data-severity={severity}>
          {severity}
        </span>
        {title}
      </header>
      <p class="muted">{detail}</p>
      <p>
        {remediation.split("`").map((text, index) => (index % 2 ? <code key={index}>{text}</code> : text))}
      </p>
    </div>
  </li>
);
