/*! Bundled libraries and their licences: /notices.txt */
import{E as r,Ta as e}from"./chunk-QSS6ARND.js";import{v as n}from"./chunk-4URVLLVK.js";function p({count:t}){return t===0?null:n("span",{class:"audience",title:e.spectators,children:[n(r,{name:"eye"}),e.watching(t,a=>n("span",{children:a}))]})}export{p as a};
