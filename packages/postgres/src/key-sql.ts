/** Selects the `ThreadKey` of the row `t`, as `key`. */
export const KEY = `json_build_object('tenant', t.tenant, 'user', t.owner, 'workflow', t.workflow, 'threadId', t.thread_id) AS key`;
