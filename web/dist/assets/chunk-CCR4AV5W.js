/*! Bundled libraries and their licences: /notices.txt */
import{m as e,x as n}from"./chunk-7OWZVZ4X.js";import{v as o}from"./chunk-RBGIQCBZ.js";function s({racer:r,you:a,slot:t}){let i=r.progress>0?r.rank:0;return o(n,{player:e(r),mine:r.player.id===a,rank:i,slot:t})}export{s as a};
