/*! Bundled libraries and their licences: /notices.txt */
import{$ as e,_ as r}from"./chunk-WI663TAZ.js";import{u as n}from"./chunk-GUKMOQCC.js";function p({count:t}){return t===0?null:n("span",{class:"audience",title:e.spectators,children:[n(r,{name:"eye"}),e.watching(t,a=>n("span",{children:a}))]})}export{p as a};
