/*! Bundled libraries and their licences: /notices.txt */
import{m as e,x as n}from"./chunk-KYU7O6UH.js";import{v as o}from"./chunk-IWUX42UM.js";function s({racer:r,you:a,slot:t}){let i=r.progress>0?r.rank:0;return o(n,{player:e(r),mine:r.player.id===a,rank:i,slot:t})}export{s as a};
