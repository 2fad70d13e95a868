/*! Bundled libraries and their licences: /notices.txt */
import{pa as r,qa as e}from"./chunk-QO7RO72G.js";import{v as n}from"./chunk-YMJLIZJK.js";function p({count:t}){return t===0?null:n("span",{class:"audience",title:e.spectators,children:[n(r,{name:"eye"}),e.watching(t,a=>n("span",{children:a}))]})}export{p as a};
