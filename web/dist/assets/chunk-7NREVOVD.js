/*! Bundled libraries and their licences: /notices.txt */
function r(n,e,t){return{hint:e,basis:t,target:n.apply(t,e.move)}}function p(n,{hint:e,basis:t,target:o},i){return n.includes(i,t)&&(e.technique==="mistake"||!n.includes(i,o))}function u(n,{basis:e,target:t},o){return n.includes(e,o)||n.includes(t,o)}export{r as a,p as b,u as c};
